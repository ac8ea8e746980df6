"""What both front ends ask the player, written once against `Dialogue`."""
