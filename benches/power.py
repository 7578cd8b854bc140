"""Prints 2^N - 1 by Python's `decimal`: the peer for a huge `hanoi count N`."""

import decimal
import sys

decimal.setcontext(decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX))
print(decimal.Decimal(2) ** int(sys.argv[1]) - 1)
