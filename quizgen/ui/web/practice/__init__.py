"""The tutor, mock exams and progress in a browser, for one student or for a class."""
