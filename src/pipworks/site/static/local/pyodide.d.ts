export function loadPyodide(settings: object): Promise<any>;
