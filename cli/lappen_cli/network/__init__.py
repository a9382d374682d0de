"""Playing over HTTP: links, the client, and what is kept to come back to a table."""
