// npm runs this to install from a git URL. So does pnpm, at the end of the install that this starts.
import { build } from './set-up.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) build('apps/cli');
