// The namespaces and types of Office Open XML.

export const OFFICE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
export const SCHEMAS = 'http://schemas.openxmlformats.org';
export const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
export const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
