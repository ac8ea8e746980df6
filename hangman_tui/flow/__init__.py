"""What comes next. `Flow` decides that once for both front ends, as steps for them to show."""
