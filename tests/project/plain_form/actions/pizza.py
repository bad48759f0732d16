from rasa_sdk import FormValidationAction


class ValidatePizzaForm(FormValidationAction):
    def name(self):
        return "validate_pizza_form"

    def validate_size(self, value, dispatcher, tracker, domain):
        if value == "huge":
            dispatcher.utter_message(text="We're out of huge bases.")
            return {"size": None}
        return {"size": value}
