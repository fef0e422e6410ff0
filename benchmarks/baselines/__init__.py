"""What a keyword bot would do in place of ml-triage. These import nothing of it."""
