export async function recognisesRubric(_path: string): Promise<boolean> {
  return false;
}
