stories:
  - story: order a pizza
    steps:
      - user: I want a pizza
        intent: order_pizza
      - action: pizza_form
      - active_loop: pizza_form
      - active_loop: null
      - action: utter_pizza_ordered
