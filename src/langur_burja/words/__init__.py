"""Languages, catalogues, and every sentence and label. Pure, but for loading a catalogue."""
