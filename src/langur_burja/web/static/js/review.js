/** @param {HTMLElement} box @param {string} path @param {ClothId} cloth @param {Who[]} people */
export function showReview(box, path, cloth, people) {}
