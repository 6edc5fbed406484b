"""What people read: the terminal's answer, the HTML report and the reply. It sees only a Diagnosis."""
