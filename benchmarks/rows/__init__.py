"""What is measured. A row takes the workload, and gives its figures."""
