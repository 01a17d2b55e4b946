from puzzles.accounts.adoption import guest_adopted
from puzzles.accounts.export import data_requested
from puzzles.core.adoption import keep_rounds
from puzzles.core.export import describe_rounds

guest_adopted.connect(keep_rounds)
data_requested.connect(describe_rounds)
