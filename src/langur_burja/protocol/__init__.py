"""What a table is asked and answers, whatever carries it: no transport, thread or database."""
