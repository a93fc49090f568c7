import { strToU8, zipSync } from 'fflate';

/** The parts of an XLSX file that hold its cells, written as Excel writes them. */
export function workbookOf(lines: (string | number)[][], level: 0 | 6 = 6, merged: string[] = []) {
  const strings: string[] = [];
  const rows = lines.map((cells, line) => {
    const written = cells.map((cell, column) => {
      const at = `r="${String.fromCharCode(65 + column)}${line + 1}"`;
      if (typeof cell === 'number') return `<c ${at}><v>${cell.toFixed(2)}</v></c>`;
      return cell === '' ? '' : `<c ${at} t="s"><v>${strings.push(cell) - 1}</v></c>`;
    });
    return `<row r="${line + 1}">${written.join('')}</row>`;
  });
  const shared = strings.map(
    (text) => `<si><r><t>${text[0]}</t></r><r><t>${text.slice(1)}</t></r></si>`,
  );
  const merges = merged.map((range) => `<mergeCell ref="${range}"/>`);
  const parts = {
    'xl/worksheets/sheet1.xml': strToU8(
      `<worksheet><sheetData>${rows.join('')}</sheetData><mergeCells>${merges.join('')}</mergeCells></worksheet>`,
    ),
    'xl/worksheets/sheet2.xml': strToU8('<worksheet><sheetData/></worksheet>'),
    'xl/sharedStrings.xml': strToU8(`<sst>${shared.join('')}</sst>`),
  };
  return zipSync(parts, { level, mtime: '2020-01-01' });
}
