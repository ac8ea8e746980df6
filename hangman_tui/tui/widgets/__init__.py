"""The parts of screens: functions from what is to be shown to a Block."""
