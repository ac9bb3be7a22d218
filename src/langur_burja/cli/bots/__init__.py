"""The commands for those who write and study bots."""
