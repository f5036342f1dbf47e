"""The Streamlit host, and the only importer of Streamlit. Start reading at host.py."""
