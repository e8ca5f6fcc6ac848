/** The views, in the order of the work. */

import { computed } from '@preact/signals';
import {
  Activity,
  Braces,
  ChartColumn,
  Coins,
  Columns3,
  Download,
  Gamepad2,
  GitCompareArrows,
  LayoutGrid,
  type LucideIcon,
  Settings2,
  Shapes,
  SlidersHorizontal,
  Sparkles,
  Spline,
  Wallet,
} from 'lucide-preact';
import type { FunctionComponent } from 'preact';
import { isWeighted } from '../design/read';
import { type Phrase, phrase } from '../i18n';
import { design } from '../store/design';
import { route, type ViewId } from '../store/route';
import { needingEngine } from '../ui/NeedsEngine';
import { onDemand } from '../ui/onDemand';
import { Outcomes } from '../views/outcomes/Outcomes';

export interface View {
  id: ViewId;
  title: Phrase;
  icon: LucideIcon;
  page: FunctionComponent;
}

// Only the view of the first example is in the first download.
const Bankroll = onDemand(async () => (await import('../views/Bankroll')).Bankroll);
const Compare = onDemand(async () => (await import('../views/Compare')).Compare);
const Export = onDemand(async () => (await import('../views/Export')).Export);
const Json = onDemand(async () => (await import('../views/Json')).Json);
const Modifiers = onDemand(async () => (await import('../views/modifiers/Modifiers')).Modifiers);
const Pools = onDemand(async () => (await import('../views/Pools')).Pools);
const Paylines = onDemand(async () => (await import('../views/paylines/Paylines')).Paylines);
const Play = onDemand(async () => (await import('../views/play/Play')).Play);
const Reels = onDemand(async () => (await import('../views/reels/Reels')).Reels);
const Symbols = onDemand(async () => (await import('../views/Symbols')).Symbols);
const Simulation = onDemand(async () => (await import('../views/simulation/Simulation')).Simulation);
const Wins = onDemand(async () => (await import('../views/Wins')).Wins);
const Features = onDemand(async () => (await import('../views/features/Features')).Features);
const Modes = onDemand(async () => (await import('../views/modes/Modes')).Modes);

export const GROUPS: { title: Phrase; views: View[] }[] = [
  {
    title: phrase('Design'),
    views: [
      { id: 'symbols', title: phrase('Symbols'), icon: Shapes, page: needingEngine(Symbols) },
      { id: 'paylines', title: phrase('Grid and lines'), icon: Spline, page: needingEngine(Paylines) },
      { id: 'reels', title: phrase('Reel strips'), icon: Columns3, page: needingEngine(Reels) },
      { id: 'modifiers', title: phrase('Modifiers'), icon: Sparkles, page: needingEngine(Modifiers) },
      { id: 'outcomes', title: phrase('Outcomes'), icon: SlidersHorizontal, page: Outcomes },
      { id: 'rules', title: phrase('Features'), icon: Settings2, page: needingEngine(Features) },
      { id: 'modes', title: phrase('Bet modes'), icon: Coins, page: needingEngine(Modes) },
      { id: 'json', title: phrase('JSON'), icon: Braces, page: Json },
    ],
  },
  {
    title: phrase('Inspect'),
    views: [
      { id: 'distribution', title: phrase('Distribution'), icon: ChartColumn, page: Wins },
      { id: 'pools', title: phrase('Pools'), icon: LayoutGrid, page: Pools },
      { id: 'play', title: phrase('Play'), icon: Gamepad2, page: Play },
      { id: 'simulation', title: phrase('Simulation'), icon: Activity, page: Simulation },
      { id: 'bankroll', title: phrase('Bankroll'), icon: Wallet, page: Bankroll },
      { id: 'compare', title: phrase('Compare'), icon: GitCompareArrows, page: Compare },
    ],
  },
  { title: phrase('Hand over'), views: [{ id: 'export', title: phrase('Export'), icon: Download, page: Export }] },
];

const VIEWS = GROUPS.flatMap(({ views }) => views);

export const currentView = computed(() => {
  const named = (id: string) => VIEWS.find((view) => view.id === id);
  return (named(route.value) ?? named(isWeighted(design.peek()) ? 'outcomes' : 'reels')) as View;
});
