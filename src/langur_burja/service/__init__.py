"""Tables in play: submit a command, run what is due, wake the watchers. All of it runs on one event loop."""
