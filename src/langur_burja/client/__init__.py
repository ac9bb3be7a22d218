"""The browser client: templates, scripts, styles and art. Any host can serve it."""
