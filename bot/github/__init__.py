"""GitHub's side: signing in as the App, reading an issue, and writing to it."""
