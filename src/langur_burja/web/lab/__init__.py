"""The odds lab's page. Only `page` imports the web framework, so the worker process stays small."""
