import { leaveFor, sail } from '../actions.ts';

export const CONNECTIONS = {
  tower: {
    cliffs: [leaveFor('cliffs')],
    gallery: [leaveFor('gallery')],
    quay: [sail('Tallowquay')],
    village: [sail('Wickmere')],
  },
  gallery: { tower: [leaveFor('tower')], lantern: [leaveFor('lantern')] },
};

export const TOWER = [];
export const MIRROR_SECRETS = [];

export const MOMENTS = {};
