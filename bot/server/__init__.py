"""The App's server: `routes` turns a webhook into a job, `queue` keeps it, and `jobs` does it."""
