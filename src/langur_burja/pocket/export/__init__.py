"""Making the static site. None of this is sent to the browser."""
