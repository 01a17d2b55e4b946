import { RackInput } from "../core/rack.js";
import { Round } from "../core/round.js";

new Round((round, signal) => new RackInput(round, signal, { reusable: false }));
