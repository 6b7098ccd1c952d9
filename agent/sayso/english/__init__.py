"""What plain code can tell from an English sentence: its words, its form, and the values it mentions."""
