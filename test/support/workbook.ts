import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** The built-in number formats: general, a time, a date and a percentage. */
const STYLES = { general: 0, time: 20, date: 14, percent: 9 };

/** Text, a boolean, or a number in a style, such as `{ time: 0.5 }`. */
export function cellAt(place, value) {
  if (typeof value === 'string') return `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  if (typeof value === 'boolean') return `<c r="${place}" t="b"><v>${Number(value)}</v></c>`;
  const [[style, number]] = Object.entries(value);
  return `<c r="${place}" s="${Object.keys(STYLES).indexOf(style)}"><v>${number}</v></c>`;
}

export const CHART = Symbol('a sheet that is a chart');

/** The XML of a sheet's rows. */
export const rowsXml = (rows) =>
  rows
    .map(
      (cells, y) => `<row r="${y + 1}">${cells.map((text, x) => cellAt(`${'ABCD'[x]}${y + 1}`, text)).join('')}</row>`,
    )
    .join('');

/** An .xlsx file with a sheet for each of these. */
export function workbookOf(...sheets) {
  const each = (describe) => sheets.map((_, i) => describe(i + 1)).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${OFFICE}"><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${OFFICE}/${sheets[n - 1] === CHART ? 'chartsheet' : 'worksheet'}" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': `<styleSheet><cellXfs>${Object.values(STYLES)
      .map((id) => `<xf numFmtId="${id}"/>`)
      .join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      sheets.map((rows, i) => [
        `xl/worksheets/sheet${i + 1}.xml`,
        `<worksheet><sheetData>${rows === CHART ? '' : rows}</sheetData></worksheet>`,
      ]),
    ),
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 }),
  );
}
