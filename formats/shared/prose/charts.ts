import { formatNumber, parseDecimal } from '../../../src/toolkit/text/numbers.js';
import { present, type Attributes } from '../office/attributes.js';

export interface Series {
  name: string;
  values: string[];
}

/** What a chart in a text or on a slide plots. The name of its only series tells nothing apart, so it is left to the chart's text. */
export function chartData(categories: string[], series: Series[], isHorizontal: boolean): Attributes {
  const spelled = (value: string): string => {
    const number = parseDecimal(value);
    return number === undefined ? value : formatNumber(Number(number.toPrecision(12)));
  };
  return present({
    categories: categories.map(spelled).join(', '),
    values: series.map(({ values }) => values.map(spelled).join(', ')).join('; '),
    series: series.length > 1 ? series.map(({ name }) => name).join('; ') : '',
    horizontal: isHorizontal ? 'true' : '',
  });
}
