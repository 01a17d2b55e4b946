from lexicon.dictionary.edits import definition_edited
from lexicon.workbench.decisions import change_applied, change_undone
from puzzles.core.rounds import words_refused
from puzzles.editing.appeals import answering, refusals

change_applied.connect(answering.follow_change)
change_undone.connect(answering.follow_change)
definition_edited.connect(answering.follow_edit)
words_refused.connect(refusals.remember)
