"""Diagnosis → Plan: the comment and the labels."""
