"""Only the import path `pyengine.report.html`, which users rely on."""
