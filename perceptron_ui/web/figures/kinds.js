// Written by `make types`, from the Python types. Their fields are explained there.

import { PlanesFigure } from "./planes.js";
import { EditorFigure } from "./editor.js";
import { NeuronFigure } from "./neuron.js";
import { ProofFigure } from "./proof.js";
import { NetworkFigure } from "./network.js";
import { WeightsFigure } from "./weights.js";
import { RatesFigure } from "./rates.js";

export const FIGURES = {
  planes: PlanesFigure,
  editor: EditorFigure,
  neuron: NeuronFigure,
  proof: ProofFigure,
  network: NetworkFigure,
  weights: WeightsFigure,
  rates: RatesFigure,
};
