import { strToU8, zipSync } from 'fflate';

const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const cellAt = (place, text) => `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;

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
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${OFFICE}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(
      sheets.map((rows, i) => [
        `xl/worksheets/sheet${i + 1}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), { level: 1 }),
  );
}
