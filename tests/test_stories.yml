version: "3.1"

# Story tests check the intents and the rules. They run no custom action: tests/conversations/ does that.
stories:
  - story: move a delivery, with a side question
    steps:
      - user: I have to rearrange my delivery
        intent: reschedule
      - action: reschedule_form
      - active_loop: reschedule_form
      - user: will it cost me anything?
        intent: faq_cost
      - action: utter_faq_cost
      - action: reschedule_form
      - active_loop: reschedule_form

  - story: bare values start the delivery form
    steps:
      - user: thursday afternoon, order WG20443
        intent: inform
      - action: reschedule_form
      - active_loop: reschedule_form

  - story: a second yes reaches a form
    steps:
      - user: yes please
        intent: affirm
      - action: reschedule_form
      - active_loop: reschedule_form

  - story: a question about cost outside any form
    steps:
      - user: is there a charge for moving it?
        intent: faq_cost
      - action: utter_faq_cost

  - story: track a parcel
    steps:
      - user: could you track my package
        intent: track_parcel
      - action: tracking_form
      - active_loop: tracking_form

  - story: book a collection
    steps:
      - user: I need a return collected
        intent: book_collection
      - action: collection_form
      - active_loop: collection_form

  - story: a button that asks for a person
    steps:
      - intent: call_agent
      - action: action_handover
