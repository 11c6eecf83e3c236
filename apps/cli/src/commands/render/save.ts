import { UsageError } from '../../errors.js';
import { isAlsoInput } from '../../input/status.js';

/** Refuses an output that is one of the inputs under any name, or that promises another format. */
export function checkOutput(output: string, inputs: readonly string[]): void {
  if (/\.(png|jpe?g|gif|webp)$/i.test(output)) {
    throw new UsageError(`${output}: render writes only SVG and PDF; convert it with another tool`);
  }
  if (inputs.some((input) => isAlsoInput(output, input))) {
    throw new UsageError(`${output}: the output would overwrite an input`);
  }
}
