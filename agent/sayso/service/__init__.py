"""`sayso serve`: one set of models behind a page, Twilio and AudioSocket."""
