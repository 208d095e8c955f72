// Fails unless the tag that is being released names the version in package.json.
import { version } from './release.js';

const tag = process.env.GITHUB_REF_NAME;
if (tag !== `v${version}`) {
  console.error(`The tag is ${tag}, but package.json has version ${version}. Tag it v${version}.`);
  process.exitCode = 1;
}
