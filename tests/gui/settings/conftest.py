from tests.support.keys import private_keys

__all__ = ["private_keys"]
