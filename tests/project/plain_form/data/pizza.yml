version: "3.1"

nlu:
  - intent: order_pizza
    examples: |
      - I want a pizza
      - order a pizza
      - can I get a pizza
      - pizza please
      - I'd like a [large](size) pizza
      - one [small](size) pizza please
      - send me a [huge](size) pizza
  - intent: give_size
    examples: |
      - [large](size)
      - [small](size)
      - [huge](size)
      - a [large](size) one
      - a [small](size) one
      - [small](size) please
  - lookup: size
    examples: |
      - small
      - large
      - huge

rules:
  - rule: start the pizza form
    steps:
      - intent: order_pizza
      - action: pizza_form
      - active_loop: pizza_form

  - rule: submit the pizza form
    condition:
      - active_loop: pizza_form
    steps:
      - action: pizza_form
      - active_loop: null
      - slot_was_set:
          - requested_slot: null
      - action: utter_pizza_ordered
