# A plain Rasa form. The tests merge these sections into the domain of a `rasa init` project.
intents:
  - order_pizza
  - give_size

entities:
  - size

slots:
  size:
    type: text
    influence_conversation: false
    mappings:
      - type: from_entity
        entity: size
  street:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        conditions:
          - active_loop: pizza_form
            requested_slot: street

forms:
  pizza_form:
    required_slots:
      - size
      - street

actions:
  - validate_pizza_form

responses:
  utter_ask_size:
    - text: Which size?
  utter_ask_street:
    - text: Which street?
  utter_pizza_ordered:
    - text: A {size} pizza is on its way to {street}.
