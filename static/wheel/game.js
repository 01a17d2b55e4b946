import { wireClues } from "../core/clues.js";
import { RackInput } from "../core/rack.js";
import { Round } from "../core/round.js";

wireClues(new Round((round, signal) => new RackInput(round, signal, { reusable: false })));
