export const SHAPES = ['rect', 'ellipse', 'path', 'star', 'polygon', 'arc', 'spiral', 'image'];
export const DRAWN = [...SHAPES, 'text', 'group', 'clone'];
export const MEMBERS = [...DRAWN, 'layer'];
