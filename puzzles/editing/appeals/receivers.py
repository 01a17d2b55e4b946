from lexicon.dictionary.edits import definition_edited
from lexicon.workbench.decisions import change_applied, change_undone
from puzzles.accounts.adoption import guest_adopted
from puzzles.accounts.export import data_requested
from puzzles.core.rounds import words_refused
from puzzles.editing.appeals import answering, ownership, refusals

change_applied.connect(answering.follow_change)
change_undone.connect(answering.follow_change)
data_requested.connect(ownership.export_appeals)
definition_edited.connect(answering.follow_edit)
guest_adopted.connect(ownership.keep_appeals)
words_refused.connect(refusals.remember)
