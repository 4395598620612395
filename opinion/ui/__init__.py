"""The Streamlit parts. Nothing else under opinion/ imports Streamlit."""
