// The page in each of the studio's frames: one viewer's table.

import { mount } from 'svelte';
import { languageTag } from '../../text/language';
import '../../ui/theme.css';
import TablePage from './TablePage.svelte';

document.documentElement.lang = languageTag;
mount(TablePage, { target: document.body });
