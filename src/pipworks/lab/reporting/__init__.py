"""Findings for people and spreadsheets: words, tables, CSV and the HTML report."""
