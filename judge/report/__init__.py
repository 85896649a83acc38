"""Results rendered as terminal text, JSON, JUnit or HTML. No judging happens here."""
