"""How each form and each of its questions fares, worked out from the event log."""

from slotwise.report.counting import make_report
from slotwise.report.figures import FormFigures, ModelFigures, Report, RungFigures, SlotFigures, Turns

__all__ = ["FormFigures", "ModelFigures", "Report", "RungFigures", "SlotFigures", "Turns", "make_report"]
