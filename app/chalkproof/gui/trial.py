"""Starts Qt and names its platform. The doctor runs this apart, since Qt aborts a process where it cannot start."""

import sys

from PySide6.QtWidgets import QApplication

if __name__ == "__main__":
    print(QApplication(sys.argv).platformName())
